package dev.wits.internal.runtime;

/** The one place that writes to the {@code dev.wits} system logger. */
public final class Log {
    private Log() {}

    public static void info(String text) {
        System.getLogger("dev.wits").log(System.Logger.Level.INFO, text);
    }

    public static void warn(String text) {
        System.getLogger("dev.wits").log(System.Logger.Level.WARNING, text);
    }

    public static void error(String where, Throwable thrown) {
        System.getLogger("dev.wits").log(System.Logger.Level.ERROR, "Exception in " + where, thrown);
    }
}
