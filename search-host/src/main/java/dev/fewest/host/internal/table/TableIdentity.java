package dev.fewest.host.internal.table;

import java.util.List;

/**
 * All that a table's contents may depend on.
 *
 * @param code the classes whose jars may have had a hand in the table
 */
record TableIdentity(String key, int size, List<Class<?>> code) {}
