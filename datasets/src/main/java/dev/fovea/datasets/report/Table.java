package dev.fovea.datasets.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Figures in named rows and columns. NaN stands for no figure.
 *
 * @param title what the figures are
 * @param rowHeading what the rows' names are
 * @param columns the columns
 * @param rows the rows
 */
public record Table(String title, String rowHeading, List<Column> columns, List<Row> rows) implements Section {
    /** A column's name, and how its figures are printed. */
    public record Column(String name, Unit unit) {}

    /** A row's name, and its figure for each column. */
    public record Row(String name, List<Double> figures) {}

    /** Checks that each row has a figure for each column. */
    public Table {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
        for (Row row : rows) {
            if (row.figures().size() != columns.size()) {
                throw new IllegalArgumentException("row '" + row.name() + "' must have " + columns.size() + " figures");
            }
        }
    }

    /** Returns a table that has no columns or rows yet. */
    public static Table of(String title, String rowHeading) {
        return new Table(title, rowHeading, List.of(), List.of());
    }

    /** Returns this table with more columns. All columns come before the first row. */
    public Table withColumns(Unit unit, String... names) {
        List<Column> wider = new ArrayList<>(columns);
        Arrays.stream(names).forEach(name -> wider.add(new Column(name, unit)));
        return new Table(title, rowHeading, wider, rows);
    }

    /** Returns this table with one more row. */
    public Table withRow(String name, double... figures) {
        List<Row> longer = new ArrayList<>(rows);
        longer.add(new Row(name, Arrays.stream(figures).boxed().toList()));
        return new Table(title, rowHeading, columns, longer);
    }

    /** Returns the figure in a row and a column. */
    public double figure(String row, String column) {
        int at = columns.stream().map(Column::name).toList().indexOf(column);
        return rows.stream()
                .filter(candidate -> at >= 0 && candidate.name().equals(row))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException(title + " has no figure for " + row + ", " + column))
                .figures()
                .get(at);
    }

    /** Returns every cell as it is printed, the headings first. */
    List<List<String>> cells() {
        List<String> headings = new ArrayList<>(List.of(rowHeading));
        columns.forEach(column -> headings.add(column.name()));
        List<List<String>> lines = new ArrayList<>(List.of(headings));
        for (Row row : rows) {
            List<String> line = new ArrayList<>(List.of(row.name()));
            for (int i = 0; i < columns.size(); i++) {
                line.add(columns.get(i).unit().format(row.figures().get(i)));
            }
            lines.add(line);
        }
        return lines;
    }
}
