/** Primitive collections of packed states, in small pages whose memory is accounted for. */
@NullMarked
package dev.fewest.engines.internal.store;

import org.jspecify.annotations.NullMarked;
