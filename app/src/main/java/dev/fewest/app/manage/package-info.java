/** The commands that look after an installation: {@code list}, {@code tables} and {@code completion}. */
@NullMarked
package dev.fewest.app.manage;

import org.jspecify.annotations.NullMarked;
