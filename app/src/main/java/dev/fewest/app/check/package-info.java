/** The commands that test plugins: {@code crosscheck} and {@code check}. */
@NullMarked
package dev.fewest.app.check;

import org.jspecify.annotations.NullMarked;
