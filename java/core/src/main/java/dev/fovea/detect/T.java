package dev.fovea.detect;

public final class T {
    public static float f(String n, double d) {
        return Float.parseFloat(System.getProperty(n, "" + d));
    }

    public static int i(String n, int d) {
        return Integer.getInteger(n, d);
    }

    static final float f0 = f("f0", 0.9),
            tolStep = f("tolStep", 1),
            tolScale = f("tolScale", 0.02),
            stiff = f("stiff", 0.3),
            same = f("same", 0.003),
            along = f("along", 3),
            trust = f("trust", 0.1),
            vis = f("vis", 0.7),
            reach = f("reach", 2.5),
            claim = f("claim", -0.1),
            cool = f("cool", 0.3),
            warm = f("warm", 0.55),
            tint = f("tint", 0.06),
            pale = f("pale", 0.04),
            f1 = f("f1", 0.35),
            long0 = f("long", 0.8),
            pshift = f("pshift", 2.25),
            pturn = f("pturn", 0.12);
    static final int fviews = i("fviews", 2), fsteps = i("fsteps", 3), csteps = i("csteps", 2);
    public static final long[] TIME = new long[16];
    static long last;

    public static void tick(int i) {
        long t = java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        if (i >= 0) TIME[i] += t - last;
        last = t;
    }
}
