/** Users' text on its way in and out, for the host, the tools, the checks and the command line. */
@NullMarked
package dev.fewest.host.internal.text;

import org.jspecify.annotations.NullMarked;
