/** JMH benchmarks. One operation solves a whole set of instances; set-up checks that all contenders agree on them. */
@NullMarked
package dev.fewest.benchmarks;

import org.jspecify.annotations.NullMarked;
