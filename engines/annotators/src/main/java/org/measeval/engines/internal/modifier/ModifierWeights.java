package org.measeval.engines.internal.modifier;

import java.util.List;
import java.util.Map;

/**
 * The content of a bundle's {@code modifiers.json}.
 *
 * @param features the names of the features
 * @param weights for each general modifier, the weight of each feature in a logistic regression
 */
record ModifierWeights(List<String> features, Map<String, List<Double>> weights) {}
