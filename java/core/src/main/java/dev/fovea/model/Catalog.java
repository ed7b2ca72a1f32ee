package dev.fovea.model;

import dev.fovea.LearnedView;
import java.util.Collections;
import java.util.List;

/** A model's views in their canonical order, which is sorted by label first, and the objects that they show. */
public final class Catalog {
    private final List<LearnedView> views;
    private final List<String> labels;
    private final int[] objectOfView;

    public Catalog(List<LearnedView> views) {
        this.views = List.copyOf(views);
        this.labels = views.stream().map(LearnedView::label).distinct().sorted().toList();
        this.objectOfView = views.stream()
                .mapToInt(view -> Collections.binarySearch(labels, view.label()))
                .toArray();
    }

    public List<LearnedView> views() {
        return views;
    }

    /** Returns the sorted labels. An object's number is its place among them. */
    public List<String> labels() {
        return labels;
    }

    public int objectOf(int view) {
        return objectOfView[view];
    }
}
