package dev.fovea.datasets.report;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * What an evaluation found.
 *
 * @param title what was evaluated
 * @param sections its findings, in reading order
 */
public record Report(String title, List<Section> sections) {
    /** Copies the sections. */
    public Report {
        sections = List.copyOf(sections);
    }

    /** Returns a report of some sections. */
    public static Report of(String title, Section... sections) {
        return new Report(title, List.of(sections));
    }

    /** Returns this report with one more section. */
    public Report with(Section section) {
        List<Section> longer = new ArrayList<>(sections);
        longer.add(section);
        return new Report(title, longer);
    }

    /** Returns the table that has a title. */
    public Table table(String title) {
        for (Section section : sections) {
            if (section instanceof Table table && table.title().equals(title)) {
                return table;
            }
        }
        throw new NoSuchElementException("the report has no table '" + title + "'");
    }
}
