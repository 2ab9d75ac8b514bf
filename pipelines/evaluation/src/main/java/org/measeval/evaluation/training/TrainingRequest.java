package org.measeval.evaluation.training;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked to train.
 *
 * @param corpora the labelled corpora
 * @param encoder a Hugging Face model name or folder
 * @param output the folder for the bundle
 * @param work the folder for instances and checkpoints
 * @param teachers bundles that label the unlabelled text
 * @param unlabelled files or folders of papers
 * @param startFrom the work folder of an earlier run, whose weights this one starts from
 * @param settings overrides of the task's settings
 * @param threads the CPU threads; 0 for all
 * @param fullPrecision whether the bundle holds fp32 graphs instead of int8
 */
public record TrainingRequest(
    List<Path> corpora,
    String encoder,
    Path output,
    Path work,
    List<Path> teachers,
    List<Path> unlabelled,
    @Nullable Path startFrom,
    Map<String, Double> settings,
    int threads,
    boolean fullPrecision) {}
