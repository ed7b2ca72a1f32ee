package dev.fovea.model;

import dev.fovea.Method;
import dev.fovea.Query;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.work.Engine;

/**
 * A checked call to a model.
 *
 * @param image has only finite samples
 * @param region the query's region cut to the image, or the whole image; never empty
 * @param method one that the preset offers for this call
 */
public record Request(Image image, Box region, Method method, Query query, Engine engine) {}
