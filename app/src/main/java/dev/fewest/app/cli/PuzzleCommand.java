package dev.fewest.app.cli;

import java.util.List;

/** A command whose first operand names a puzzle. */
public interface PuzzleCommand extends Command {
    @Override
    default int puzzleAt(List<String> operands) {
        return 0;
    }
}
