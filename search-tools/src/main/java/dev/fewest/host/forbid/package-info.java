/** Problems with some kinds of move left out. Start at {@link dev.fewest.host.forbid.ForbiddenMoves}. */
@NullMarked
package dev.fewest.host.forbid;

import org.jspecify.annotations.NullMarked;
