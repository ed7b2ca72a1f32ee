package dev.fovea.datasets.render;

import java.util.Random;

/** A kind of object, as the profile that is swept around its upright axis. */
enum Shape {
    BOTTLE(0.34, 0.44, new double[] {0.36, 0.38, 0.36, 0.5, 0.9, 1, 1, 1, 1, 1, 1, 0.96}),
    CARTON(0.62, 0.85, new double[] {1, 1}),
    MUG(0.7, 0.9, new double[] {1, 1, 0.98, 0.95, 0.88}),
    CAN(0.52, 0.8, new double[] {0.86, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.9}),
    VASE(0.55, 0.75, new double[] {0.62, 0.42, 0.4, 0.62, 0.9, 1, 0.95, 0.78, 0.55}),
    FLASK(0.55, 0.7, new double[] {0.28, 0.28, 0.3, 0.85, 1, 1, 0.97, 0.93, 0.95, 1, 0.95}),
    JAR(0.68, 0.9, new double[] {0.82, 0.82, 0.76, 0.97, 1, 1, 1, 1, 1, 0.92}),
    TEAPOT(1.05, 1.25, new double[] {0.1, 0.14, 0.55, 0.8, 0.94, 1, 1, 0.93, 0.8, 0.6});

    /** The share of v that each of the top and the bottom takes. */
    static final double LID = 0.08;

    private final double leastRadius;
    private final double mostRadius;

    @SuppressWarnings("ImmutableEnumChecker") // never written to
    private final double[] profile;

    Shape(double leastRadius, double mostRadius, double[] profile) {
        this.leastRadius = leastRadius;
        this.mostRadius = mostRadius;
        this.profile = profile;
    }

    /** Returns the body, two units high, and then any handle or spout, with proportions of their own. */
    Mesh[] meshes(Random random) {
        double radius = leastRadius + (mostRadius - leastRadius) * random.nextDouble();
        double bulge = this == CARTON ? 0 : 0.16 * (random.nextDouble() - 0.5);
        double depth = this == CARTON || this == FLASK ? 0.45 + 0.3 * random.nextDouble() : 1;
        double squareness = this == CARTON ? 16 : this == FLASK ? 3 : 2;
        Mesh body = new Mesh(
                96,
                50,
                new Mesh.Surface(
                        (u, v) -> radius * radiusAt(v, bulge) * section(Math.sin(turn(u)), u, squareness),
                        (u, v) -> heightAt(v),
                        (u, v) -> depth * radius * radiusAt(v, bulge) * section(Math.cos(turn(u)), u, squareness)));
        return switch (this) {
            case MUG -> new Mesh[] {body, tube(radius * 0.9, 0.05, 0.55, -100, 100, 0.11)};
            case TEAPOT ->
                new Mesh[] {
                    body,
                    tube(radius * 0.85, -0.1, 0.55, -110, 110, 0.1),
                    tube(-radius * 0.7, 0.4, 0.85, 180, 275, 0.15)
                };
            default -> new Mesh[] {body};
        };
    }

    private static double turn(double u) {
        return 2 * Math.PI * (u - 0.5);
    }

    /** Pushes a circle's coordinate out onto a superellipse. */
    private static double section(double coordinate, double u, double power) {
        double sum = Math.pow(Math.abs(Math.sin(turn(u))), power) + Math.pow(Math.abs(Math.cos(turn(u))), power);
        return coordinate / Math.pow(sum, 1 / power);
    }

    private static double down(double v) {
        return Math.clamp((v - LID) / (1 - 2 * LID), 0, 1);
    }

    private double heightAt(double v) {
        double hollow = this == MUG || this == VASE ? 1.2 * Math.min(1, Math.max(0, 0.75 - v / LID) * 4) : 0;
        return 1 - 2 * down(v) - hollow;
    }

    private double radiusAt(double v, double bulge) {
        double position = down(v) * (profile.length - 1);
        int i = Math.min((int) position, profile.length - 2);
        double t = position - i;
        double before = profile[Math.max(0, i - 1)];
        double after = profile[Math.min(profile.length - 1, i + 2)];
        double from = profile[i];
        double to = profile[i + 1];
        double catmullRom = from
                + t
                        / 2
                        * (to
                                - before
                                + t
                                        * (2 * before
                                                - 5 * from
                                                + 4 * to
                                                - after
                                                + t * (3 * (from - to) + after - before)));
        return catmullRom * (1 + bulge * (2 * down(v) - 1)) * Math.min(1, Math.min(v, 1 - v) / LID);
    }

    /** Returns a tube bent along an arc in the plane z = 0. */
    private static Mesh tube(double x, double y, double reach, double from, double to, double thickness) {
        return new Mesh(
                12,
                20,
                new Mesh.Surface(
                        (u, v) -> x + (reach + thickness * Math.cos(turn(u))) * Math.cos(arc(from, to, v)),
                        (u, v) -> y + (reach + thickness * Math.cos(turn(u))) * Math.sin(arc(from, to, v)),
                        (u, v) -> thickness * Math.sin(turn(u))));
    }

    private static double arc(double from, double to, double v) {
        return Math.toRadians(from + (to - from) * v);
    }
}
