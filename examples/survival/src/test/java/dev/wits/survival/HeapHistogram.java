package dev.wits.survival;

import java.lang.management.ManagementFactory;
import java.util.List;
import javax.management.JMException;
import javax.management.ObjectName;

/** The JVM's histogram of live objects. Each row has a rank, a count, their bytes and a class; the last has totals. */
record HeapHistogram(List<String[]> rows) {
    static HeapHistogram take() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
        return new HeapHistogram(
                histogram.strip().lines().map(line -> line.strip().split(" +")).toList());
    }

    long bytes() {
        return Long.parseLong(rows.get(rows.size() - 1)[2]);
    }

    long count(Class<?> type) {
        return rows.stream()
                .filter(row -> row.length > 3 && row[3].equals(type.getName()))
                .mapToLong(row -> Long.parseLong(row[1]))
                .sum();
    }
}
