package org.measeval.engines.internal.symbol.reading;

import java.util.List;
import org.measeval.engines.internal.Span;

/**
 * A paragraph with what earlier stages found in it. The lists are in text order.
 *
 * @param text the whole document
 * @param span the paragraph
 * @param sentences the sentences that overlap it
 * @param formulas the formulas inside it
 * @param skipped the regions that overlap it and are not to be read
 */
public record ParagraphLayout(
    String text, Span span, List<Span> sentences, List<Formula> formulas, List<Span> skipped) {}
