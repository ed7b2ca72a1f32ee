package dev.fovea.filter;

import dev.fovea.Backend;
import dev.fovea.image.Plane;
import dev.fovea.work.Engine;
import dev.fovea.work.Pool;
import java.util.Arrays;
import java.util.List;

/**
 * A Gabor filter: a wave under a round Gaussian whose sum is 1. The even response at p is Σ G(q)·cos(k·q)·I(p + q), and
 * the odd one has the sine. Borders are replicated. Immutable and safe to share.
 *
 * <p>The picture is shifted down in frequency, smoothed and shifted back, so the cost grows with σ only through a
 * border of 4σ.
 */
public final class Gabor {
    private static final double BORDER = 4;

    private final double kx;
    private final double ky;
    private final FilterBank envelope;
    private final Engine engine;
    private final Pool<Carrier> carriers = new Pool<>(() -> new Carrier(0));

    private Gabor(double kx, double ky, FilterBank envelope, Engine engine) {
        this.kx = kx;
        this.ky = ky;
        this.envelope = envelope;
        this.engine = engine;
    }

    /**
     * Returns a filter.
     *
     * @param sigma the envelope's standard deviation in pixels, from 0.5 to 256
     * @param wavelength in pixels, at least 2
     * @param degrees the direction in which the wave travels, counter-clockwise from the x axis
     */
    public static Gabor of(double sigma, double wavelength, double degrees) {
        if (!(wavelength >= 2) || !Double.isFinite(degrees)) {
            throw new IllegalArgumentException(
                    "a Gabor filter needs a wavelength of at least 2 and a finite direction");
        }
        double k = 2 * Math.PI / wavelength;
        double angle = Math.toRadians(degrees);
        return new Gabor(
                k * Math.cos(angle), -k * Math.sin(angle), FilterBank.of(Field.SMOOTH, sigma), Engine.standard());
    }

    /** Chooses the back end. */
    public Gabor withBackend(Backend backend) {
        return new Gabor(kx, ky, envelope, engine.withBackend(backend));
    }

    /** Returns the even and the odd response. */
    public List<Plane> apply(Plane in) {
        Plane even = Plane.create(in.width(), in.height());
        Plane odd = Plane.create(in.width(), in.height());
        apply(in, even, odd);
        return List.of(even, odd);
    }

    /** Writes the even and the odd response to planes of the input's size. This allocates nothing. */
    public void apply(Plane in, Plane even, Plane odd) {
        Planes.requireSize(even, in.width(), in.height());
        Planes.requireSize(odd, in.width(), in.height());
        int border = (int) Math.ceil(BORDER * envelope.fields().getFirst().sigma());
        int width = in.width() + 2 * border;
        int height = in.height() + 2 * border;
        Temporaries temporaries = Temporaries.take();
        Plane real = temporaries.plane(0, width, height);
        Plane imaginary = temporaries.plane(1, width, height);
        Carrier carrier = carriers.take().ofWidth(width);
        for (int y = 0; y < height; y++) {
            int from = in.index(0, Math.clamp(y - border, 0, in.height() - 1));
            Arrays.fill(carrier.real, 0, border, in.data()[from]);
            System.arraycopy(in.data(), from, carrier.real, border, in.width());
            Arrays.fill(carrier.real, border + in.width(), width, in.data()[from + in.width() - 1]);
            Arrays.fill(carrier.imaginary, 0);
            carrier.turn(y, 1);
            System.arraycopy(carrier.real, 0, real.data(), y * width, width);
            System.arraycopy(carrier.imaginary, 0, imaginary.data(), y * width, width);
        }
        Grid inner = temporaries.grid(border, in);
        envelope.run(real, inner, temporaries.only(even), engine);
        envelope.run(imaginary, inner, temporaries.only(odd), engine);
        temporaries.release();
        for (int y = 0; y < in.height(); y++) {
            System.arraycopy(even.data(), even.index(0, y), carrier.real, border, in.width());
            System.arraycopy(odd.data(), odd.index(0, y), carrier.imaginary, border, in.width());
            carrier.turn(y + border, -1);
            System.arraycopy(carrier.real, border, even.data(), even.index(0, y), in.width());
            System.arraycopy(carrier.imaginary, border, odd.data(), odd.index(0, y), in.width());
        }
        carriers.give(carrier);
    }

    /** A row of complex numbers and the wave along it. The compiler vectorises loops whose arrays share one index. */
    private final class Carrier {
        final float[] real;
        final float[] imaginary;
        private final float[] cosines;
        private final float[] sines;

        Carrier(int width) {
            real = new float[width];
            imaginary = new float[width];
            cosines = new float[width];
            sines = new float[width];
            for (int x = 0; x < width; x++) {
                cosines[x] = (float) Math.cos(kx * x);
                sines[x] = (float) Math.sin(kx * x);
            }
        }

        Carrier ofWidth(int width) {
            return real.length == width ? this : new Carrier(width);
        }

        /** Multiplies the row by the wave at row y, or with a sign of −1 by its conjugate. */
        void turn(int y, float sign) {
            float rowCos = (float) Math.cos(ky * y);
            float rowSin = (float) Math.sin(ky * y);
            for (int x = 0; x < real.length; x++) {
                float cos = cosines[x] * rowCos - sines[x] * rowSin;
                float sin = sign * (sines[x] * rowCos + cosines[x] * rowSin);
                float re = real[x];
                float im = imaginary[x];
                real[x] = re * cos - im * sin;
                imaginary[x] = re * sin + im * cos;
            }
        }
    }
}
