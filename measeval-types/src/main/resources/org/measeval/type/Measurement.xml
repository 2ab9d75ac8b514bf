<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Measurement</name>
  <description>Quantities and their context, after SemEval-2021 Task 8.</description>
  <version>1</version>
  <types>
    <typeDescription>
      <name>org.measeval.type.NumberMention</name>
      <description>A numeral or a number word.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>value</name>
          <description>The exact value as a decimal string; unset if it is ambiguous.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>masked</name>
          <description>The text with every digit replaced by 0.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>source</name>
          <description>The stage or reader that made this annotation; unset on a host's own.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.measeval.type.Quantity</name>
      <description>A count or a measurement, with its unit and adjacent cue words. Numbers are decimal strings.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>modifiers</name>
          <description>MeasEval modifiers, such as IsApproximate and IsRange.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>role</name>
          <description>One of measurement, count, pValue, sampleSize and confidenceLevel.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>value</name>
          <description>The value, if there is just one.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>low</name>
          <description>The lower bound of a range.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>high</name>
          <description>The upper bound of a range.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>lowExclusive</name>
          <description>True if the lower bound is strict.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>highExclusive</name>
          <description>True if the upper bound is strict.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>values</name>
          <description>The members of a list, or the dimensions.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>dimensions</name>
          <description>True if the values are dimensions, as in 2 × 3 mm.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>tolerance</name>
          <description>The absolute, symmetric tolerance.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>toleranceLow</name>
          <description>How far an asymmetric tolerance reaches below the value; not negative.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>toleranceHigh</name>
          <description>How far an asymmetric tolerance reaches above the value.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>unit</name>
          <description>The unit as written.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>ucum</name>
          <description>The UCUM code of the unit.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>basis</name>
          <description>What a fraction is taken by: mass, volume or mole.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>siUnit</name>
          <description>The coherent SI unit, as a UCUM code.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>siValue</name>
          <description>The feature value in the SI unit.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>siLow</name>
          <description>The feature low in the SI unit.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>siHigh</name>
          <description>The feature high in the SI unit.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>siValues</name>
          <description>The feature values in the SI unit.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>siTolerance</name>
          <description>The feature tolerance in the SI unit.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>siToleranceLow</name>
          <description>The feature toleranceLow in the SI unit.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>siToleranceHigh</name>
          <description>The feature toleranceHigh in the SI unit.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>note</name>
          <description>Why a doubtful feature is left unset.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>setId</name>
          <description>Shared by the members of one measurement; 0 while none is assigned.</description>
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
      <name>org.measeval.type.Unit</name>
      <description>The unit of a Quantity, where it is written.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>ucum</name>
          <description>The UCUM code, if it is known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>setId</name>
          <description>Shared by the members of one measurement; 0 while none is assigned.</description>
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
      <name>org.measeval.type.MeasuredEntity</name>
      <description>The thing that a Quantity measures or counts.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>setId</name>
          <description>Shared by the members of one measurement; 0 while none is assigned.</description>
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
      <name>org.measeval.type.MeasuredProperty</name>
      <description>The property of the MeasuredEntity that a Quantity measures.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>setId</name>
          <description>Shared by the members of one measurement; 0 while none is assigned.</description>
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
      <name>org.measeval.type.Qualifier</name>
      <description>A circumstance under which a measurement holds.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>qualifies</name>
          <description>The member of the measurement that it most likely qualifies: quantity, entity or property.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>setId</name>
          <description>Shared by the members of one measurement; 0 while none is assigned.</description>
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
      <name>org.measeval.type.MeasurementRelation</name>
      <description>A link within one measurement.</description>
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
          <description>HasProperty (entity to property), HasQuantity (entity or property to quantity), Qualifies (qualifier to its target) or HasSymbol (quantity to symbol).</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>setId</name>
          <description>Shared by the members of one measurement; 0 while none is assigned.</description>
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
  </types>
</typeSystemDescription>
