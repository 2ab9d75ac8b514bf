package org.measeval.type.internal;

import java.net.URL;
import java.util.List;
import org.apache.uima.UIMAFramework;
import org.apache.uima.jcas.cas.TOP;
import org.apache.uima.resource.metadata.Import;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.spi.JCasClassProvider;
import org.apache.uima.spi.TypeSystemDescriptionProvider;
import org.measeval.type.DocumentInfo;
import org.measeval.type.DocumentWarning;
import org.measeval.type.MathRegion;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.NumberMention;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;
import org.measeval.type.SkippedRegion;
import org.measeval.type.SourceRegion;
import org.measeval.type.SpanCandidate;
import org.measeval.type.StageRun;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;
import org.measeval.type.Unit;

/**
 * Announces the types as a service, beside {@code types.txt}. A shaded jar keeps only one {@code
 * types.txt} unless it is told to join them, and DKPro Core has no service of its own, so this one
 * also names the DKPro types that the annotators write, where they are on the class path.
 */
@SuppressWarnings("deprecation") // What replaces these services does not exist in UIMA 3.5.
public final class TypeProvider implements TypeSystemDescriptionProvider, JCasClassProvider {
  private static final List<String> DESCRIPTORS =
      List.of(
          "/org/measeval/type/Document.xml",
          "/org/measeval/type/Measurement.xml",
          "/org/measeval/type/Symbol.xml",
          "/desc/type/LexicalUnits.xml",
          "/desc/type/LexicalUnits_customized.xml",
          "/desc/type/metadata.xml",
          "/desc/type/metadata_customized.xml");

  /** For the service loader. */
  public TypeProvider() {}

  @Override
  public List<TypeSystemDescription> listTypeSystemDescriptions() {
    TypeSystemDescription types =
        UIMAFramework.getResourceSpecifierFactory().createTypeSystemDescription();
    types.setImports(
        DESCRIPTORS.stream()
            .map(TypeProvider.class::getResource)
            .filter(url -> url != null)
            .map(TypeProvider::importOf)
            .toArray(Import[]::new));
    return List.of(types);
  }

  @Override
  public List<Class<? extends TOP>> listJCasClasses() {
    return List.of(
        DocumentInfo.class,
        DocumentWarning.class,
        MathRegion.class,
        MeasuredEntity.class,
        MeasuredProperty.class,
        MeasurementRelation.class,
        NumberMention.class,
        Qualifier.class,
        Quantity.class,
        SkippedRegion.class,
        SourceRegion.class,
        SpanCandidate.class,
        StageRun.class,
        Symbol.class,
        SymbolDescription.class,
        SymbolRelation.class,
        Unit.class);
  }

  private static Import importOf(URL descriptor) {
    Import reference = UIMAFramework.getResourceSpecifierFactory().createImport();
    reference.setLocation(descriptor.toString());
    return reference;
  }
}
