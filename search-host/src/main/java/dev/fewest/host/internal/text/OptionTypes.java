package dev.fewest.host.internal.text;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import java.util.List;

/** Refuses values that do not fit their options' types, even where the plugin would never read them. */
public final class OptionTypes {
    private OptionTypes() {}

    /**
     * Returns if each of the options is not set, or has a value that fits.
     *
     * @throws InputException if one does not
     */
    public static void check(List<Option> declared, Options values) {
        for (Option option : declared) {
            if (values.isSet(option)) {
                switch (option.type()) {
                    case INTEGER -> values.integer(option);
                    case DECIMAL -> values.decimal(option);
                    case CHOICE -> values.choice(option);
                    case TEXT, FILE -> {}
                }
            }
        }
    }
}
