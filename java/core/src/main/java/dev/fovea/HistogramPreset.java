package dev.fovea;

import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.ReceptiveField;
import dev.fovea.histogram.Axis;
import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.Measure;
import dev.fovea.histogram.internal.HistogramFamily;
import dev.fovea.histogram.internal.HistogramSettings;
import dev.fovea.model.Family;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Schiele and Crowley's multidimensional receptive field histograms. They work on the pixels as given: a view's mask
 * or box is used if it has one, and nothing is cut out or resized. Each {@code with} method returns a changed copy.
 *
 * <p>The methods that set fields, σ, bins and energy normalisation make one grey table with every field at every σ.
 * For colour, other ranges or several tables, use {@link #withTables}.
 */
public final class HistogramPreset extends Preset {
    private static final List<Double> SIGMAS = List.of(2.0, 4.0, 8.0);
    private static final int BINS = 24;

    /** The end of a derivative's axis, in grey levels. A step from black to white reaches 102. */
    private static final double LIMIT = 77;

    private static final double NORMALIZED_LIMIT = 0.6;
    private static final double ENERGY_FLOOR = 20;

    private final String name;
    private final HistogramSettings settings;
    private final HistogramFamily family;

    private HistogramPreset(String name, HistogramSettings settings) {
        this.name = name;
        this.settings = settings;
        this.family = new HistogramFamily(settings);
    }

    private static HistogramPreset of(String name, Field... fields) {
        List<Descriptor> tables = List.of(table(List.of(fields), SIGMAS, BINS, false));
        return new HistogramPreset(name, new HistogramSettings(tables, 1, List.of(1.0), 0, Measure.DEFAULT_PRIOR));
    }

    /** Returns the first derivatives in x and y at σ = 2, 4 and 8, with 24 bins an axis. */
    public static HistogramPreset dxdy() {
        return of("dxdy", Field.DX, Field.DY);
    }

    /** Returns the gradient's magnitude and the Laplacian likewise. They do not change when the image turns. */
    public static HistogramPreset maglap() {
        return of("maglap", Field.MAG, Field.LAP);
    }

    private static Descriptor table(List<Field> fields, List<Double> sigmas, int bins, boolean normalized) {
        double limit = normalized ? NORMALIZED_LIMIT : LIMIT;
        List<Axis> axes = new ArrayList<>();
        for (double sigma : sigmas) {
            for (Field field : fields) {
                ReceptiveField filter = new ReceptiveField(field, sigma);
                axes.add(
                        switch (field) {
                            case SMOOTH ->
                                Axis.linear(Channel.LUMA, filter, bins, normalized ? 0 : -0.5, normalized ? 1 : 255.5);
                            case MAG -> Axis.linear(Channel.LUMA, filter, bins, 0, limit);
                            default -> Axis.centered(Channel.LUMA, filter, bins, limit);
                        });
            }
        }
        return normalized ? Descriptor.of(axes).energyNormalized(ENERGY_FLOOR) : Descriptor.of(axes);
    }

    private <T> List<T> ofAxes(Function<Axis, T> property) {
        return tables().getFirst().axes().stream().map(property).distinct().toList();
    }

    private List<Field> fields() {
        return ofAxes(axis -> axis.field().field());
    }

    private List<Double> sigmas() {
        return ofAxes(axis -> axis.field().sigma());
    }

    private int bins() {
        return ofAxes(Axis::bins).getFirst();
    }

    private boolean isNormalized() {
        return tables().getFirst().energyFloor() > 0;
    }

    /** Sets the fields that are measured at each σ. */
    public HistogramPreset withFields(List<Field> fields) {
        return withTables(List.of(table(fields, sigmas(), bins(), isNormalized())));
    }

    /** Sets the values of σ, in pixels. */
    public HistogramPreset withSigmas(List<Double> sigmas) {
        return withTables(List.of(table(fields(), sigmas, bins(), isNormalized())));
    }

    /** Sets the number of bins on each axis. */
    public HistogramPreset withBins(int bins) {
        return withTables(List.of(table(fields(), sigmas(), bins, isNormalized())));
    }

    /** Sets whether responses are divided by the local energy, which helps where the light changes. Off by default. */
    public HistogramPreset withEnergyNormalization(boolean normalized) {
        return withTables(List.of(table(fields(), sigmas(), bins(), normalized)));
    }

    /** Gives each view a histogram for each of some descriptors, which are taken as independent evidence. */
    public HistogramPreset withTables(List<Descriptor> tables) {
        return with(new HistogramSettings(tables, rotations(), scales(), settings.support(), settings.prior()));
    }

    /** Learns each view at this many evenly spaced rotations, by steering the filters. The default is 1. */
    public HistogramPreset withRotations(int count) {
        return with(new HistogramSettings(tables(), count, scales(), settings.support(), settings.prior()));
    }

    /** Learns each view as it looks at these relative sizes, by dividing σ by each. The default is 1 alone. */
    public HistogramPreset withScales(List<Double> scales) {
        return with(new HistogramSettings(tables(), rotations(), scales, settings.support(), settings.prior()));
    }

    /**
     * Learns only a centred square of each view, which grows with σ: half its side is this many times the least σ of
     * the scale that is being learned. The paper has 40. The default, 0, learns the whole view at every scale.
     */
    public HistogramPreset withSupport(double radiusInSigmas) {
        return with(new HistogramSettings(tables(), rotations(), scales(), radiusInSigmas, settings.prior()));
    }

    /** Sets the probability that every cell has before any sample is counted. The default is 10⁻⁶. */
    public HistogramPreset withPrior(double prior) {
        return with(new HistogramSettings(tables(), rotations(), scales(), settings.support(), prior));
    }

    private HistogramPreset with(HistogramSettings changed) {
        return new HistogramPreset(name, changed);
    }

    /** Returns the descriptor of each table. */
    public List<Descriptor> tables() {
        return settings.tables();
    }

    /** Returns the number of rotations that are learned. */
    public int rotations() {
        return settings.rotations();
    }

    /** Returns the relative sizes that are learned. */
    public List<Double> scales() {
        return settings.scales();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Method> identifyMethods() {
        return List.of(Method.BAYES, Method.INTERSECTION, Method.CHI2, Method.CHI2_MODEL, Method.KL);
    }

    @Override
    public List<Method> detectMethods() {
        return List.of(Method.HASHING);
    }

    @Override
    Family<?> family() {
        return family;
    }

    @Override
    void writeSettings(ModelOutput out) throws IOException {
        settings.write(out);
    }

    @Override
    Preset readSettings(ModelInput in) throws IOException {
        return with(HistogramSettings.read(in));
    }

    /** Describes the settings, for people. */
    @Override
    public String toString() {
        String measured = tables().size() > 1
                ? tables().size() + " tables"
                : fields() + " at σ " + sigmas() + ", " + bins() + " bins"
                        + (isNormalized() ? ", energy-normalised" : "");
        return name + ": " + measured + (rotations() > 1 ? ", " + rotations() + " rotations" : "")
                + (scales().equals(List.of(1.0)) ? "" : ", scales " + scales());
    }
}
