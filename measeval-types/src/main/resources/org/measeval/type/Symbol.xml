<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Symbol</name>
  <description>Mathematical symbols and their descriptions, after SemEval-2022 Task 12.</description>
  <version>1</version>
  <types>
    <typeDescription>
      <name>org.measeval.type.SpanCandidate</name>
      <description>A span that may be a symbol or a description. It passes from the ranker to the linker.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>vector</name>
          <description>The representation that the linker scores.</description>
          <rangeTypeName>uima.cas.FloatArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>window</name>
          <description>The window that the span was ranked in.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>checksum</name>
          <description>The checksum of the bundle that made the vector.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>confidence</name>
          <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>source</name>
          <description>The stage or reader that made this annotation; unset on a host's own.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.measeval.type.Symbol</name>
      <description>One mention of a mathematical symbol.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>latex</name>
          <description>The symbol with the paper's macros expanded.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>groupId</name>
          <description>Shared by the mentions of one symbol in one meaning; 0 while none is assigned.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>confidence</name>
          <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>source</name>
          <description>The stage or reader that made this annotation; unset on a host's own.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.measeval.type.SymbolDescription</name>
      <description>Words that say what a symbol means.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>label</name>
          <description>PRIMARY, or ORDERED if it describes several symbols in order.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>confidence</name>
          <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>source</name>
          <description>The stage or reader that made this annotation; unset on a host's own.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.measeval.type.SymbolRelation</name>
      <description>A link between symbols and descriptions.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>Governor</name>
          <description>Where the relation starts.</description>
          <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>Dependent</name>
          <description>Where the relation ends. The relation has the same offsets.</description>
          <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>label</name>
          <description>Direct or Count (description to symbol), Corefer-Symbol or Corefer-Description.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>confidence</name>
          <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>source</name>
          <description>The stage or reader that made this annotation; unset on a host's own.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
