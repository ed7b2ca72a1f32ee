package dev.fovea.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.fovea.image.Box;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A CSV file of labelled images, as a spreadsheet saves it. The header is the first row with the columns {@code image}
 * and {@code label}, in any case and order. Rows above it, empty rows and unknown columns are passed over.
 */
public final class Manifest {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
    private static final Pattern PADDING = Pattern.compile("^[\\s\\h\ufeff]+|(?<![\\s\\h])[\\s\\h]+$");

    private final Path file;
    private final List<String> columns;
    private final List<Row> rows = new ArrayList<>();

    private Manifest(Path file, List<String> columns) {
        this.file = file;
        this.columns = columns;
    }

    /**
     * Reads a manifest whose cells are separated by commas, semicolons or tabs. A bad cell is reported only when it is
     * asked for, so that a caller can name every bad row.
     */
    public static Manifest read(Path file) throws IOException {
        for (char separator : new char[] {',', ';', '\t'}) {
            try (CsvReader<CsvRecord> csv = CsvReader.builder()
                    .fieldSeparator(separator)
                    .detectBomHeader(true)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofCsvRecord(file)) {
                Optional<Manifest> manifest = parse(file, csv.iterator());
                if (manifest.isPresent()) {
                    return manifest.get();
                }
            } catch (IOException e) {
                throw Failures.explain(file, "read", e);
            } catch (UncheckedIOException | CsvParseException e) {
                throw new IOException(file + " cannot be read as CSV: " + e.getMessage(), e);
            }
        }
        throw new IOException(file + " is not a CSV manifest: no row has the headings 'image' and 'label'");
    }

    private static Optional<Manifest> parse(Path file, Iterator<CsvRecord> records) {
        while (records.hasNext()) {
            List<String> headings = headings(cells(records.next()));
            if (headings.contains("image") && headings.contains("label")) {
                Manifest manifest = new Manifest(file, headings);
                records.forEachRemaining(manifest::add);
                return Optional.of(manifest);
            }
        }
        return Optional.empty();
    }

    private void add(CsvRecord record) {
        List<String> cells = cells(record);
        if (!cells.isEmpty() && !headings(cells).equals(columns)) {
            rows.add(new Row(record.getStartingLineNumber(), cells));
        }
    }

    private static List<String> headings(List<String> cells) {
        return cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
    }

    /** Returns the trimmed cells, without the empty ones at the end. */
    private static List<String> cells(CsvRecord record) {
        List<String> cells = new ArrayList<>(record.getFields());
        cells.replaceAll(cell -> PADDING.matcher(cell).replaceAll(""));
        while (!cells.isEmpty() && cells.getLast().isEmpty()) {
            cells.removeLast();
        }
        return cells;
    }

    /** Returns the rows below the header. */
    public List<Row> rows() {
        return List.copyOf(rows);
    }

    /** One row. Columns are named in lower case; a missing column reads as an empty cell. */
    public final class Row {
        private final long line;
        private final List<String> cells;

        private Row(long line, List<String> cells) {
            this.line = line;
            this.cells = cells;
        }

        /** Returns an error that names the file and this row. */
        public IOException problem(String what) {
            return new IOException(file + ", row " + line + ": " + what);
        }

        /** Returns a cell's text, unless it is empty. */
        public Optional<String> text(String column) throws IOException {
            if (cells.size() > columns.size()) {
                throw problem("it has " + cells.size() + " cells under " + columns.size()
                        + " headings: put quotes around a cell that holds the separator");
            }
            int index = columns.indexOf(column);
            if (index != columns.lastIndexOf(column)) {
                throw problem("two columns are headed '" + column + "'");
            }
            String cell = index >= 0 && index < cells.size() ? cells.get(index) : "";
            if (cell.indexOf('\ufffd') >= 0) {
                throw problem("the " + column + " '" + cell + "' is not in UTF-8: save the file as \"CSV UTF-8\"");
            }
            if (cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0) {
                throw problem("the " + column + " runs over several lines: is a closing quote missing?");
            }
            return cell.isEmpty() ? Optional.empty() : Optional.of(cell);
        }

        /** Returns a cell as a path from the manifest's folder, with either kind of slash. */
        public Optional<Path> path(String column) throws IOException {
            try {
                return text(column).map(cell -> resolve(cell.replace('\\', '/')));
            } catch (InvalidPathException e) {
                throw problem("the " + column + " is not a valid path: " + e.getReason());
            }
        }

        /** An accent has two spellings that look alike, and files from a Mac often have the one that people do not type. */
        private Path resolve(String path) {
            return Stream.of(path, Normalizer.normalize(path, Form.NFC), Normalizer.normalize(path, Form.NFD))
                    .map(file::resolveSibling)
                    .filter(Files::exists)
                    .findFirst()
                    .orElse(file.resolveSibling(path));
        }

        /** Returns a cell as a number, with a decimal point or a decimal comma. */
        public OptionalDouble number(String column) throws IOException {
            Optional<String> cell = text(column);
            return cell.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(parseNumber(column, cell.get()));
        }

        /** Returns a cell of the form {@code x y w h} as a box, rounded to whole pixels. */
        public Optional<Box> box(String column) throws IOException {
            String cell = text(column).orElse("");
            if (cell.isEmpty()) {
                return Optional.empty();
            }
            String[] parts = cell.split(cell.contains(" ") ? "[,;]?\\h+" : "[,;]", -1);
            double[] values = new double[parts.length];
            boolean valid = parts.length == 4;
            for (int i = 0; valid && i < parts.length; i++) {
                values[i] = Math.rint(parseNumber(column, parts[i]));
                valid = Math.abs(values[i]) <= Integer.MAX_VALUE / 2.0 && (i < 2 || values[i] > 0);
            }
            if (!valid) {
                throw problem("the " + column + " '" + cell + "' is not 'x y w h' with a positive width and height");
            }
            return Optional.of(new Box((int) values[0], (int) values[1], (int) values[2], (int) values[3]));
        }

        private double parseNumber(String column, String text) throws IOException {
            String plain = text.replace('−', '-').replaceFirst("\\h?°$", "");
            double value = NUMBER.matcher(plain).matches() ? Double.parseDouble(plain.replace(',', '.')) : Double.NaN;
            if (!Double.isFinite(value)) {
                throw problem("the " + column + " '" + text + "' is not a number");
            }
            return value;
        }
    }
}
