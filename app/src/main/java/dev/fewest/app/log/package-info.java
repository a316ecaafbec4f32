/** Sends SLF4J's messages through Logback to standard error. */
@NullMarked
package dev.fewest.app.log;

import org.jspecify.annotations.NullMarked;
