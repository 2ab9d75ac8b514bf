<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Document</name>
  <description>The structure and origin of a document, and the stages that ran on it.</description>
  <version>1</version>
  <types>
    <typeDescription>
      <name>org.measeval.type.MathRegion</name>
      <description>A formula, with its delimiters.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>display</name>
          <description>True for a display equation, false for inline math.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>contentBegin</name>
          <description>The offset after the opening delimiter.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>contentEnd</name>
          <description>The offset of the closing delimiter.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>source</name>
          <description>The stage or reader that made this annotation; unset on a host's own.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.measeval.type.SkippedRegion</name>
      <description>Text that is not prose, and is not mined.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>reason</name>
          <description>What the text is, such as comment, preamble, verbatim, markup, citation, references or table.</description>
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
      <name>org.measeval.type.SourceRegion</name>
      <description>Says where a stretch of the text came from. Regions do not overlap.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>file</name>
          <description>The file that holds the text.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>line</name>
          <description>The line of that file on which the region begins, from 1; 0 if the source has no lines.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>page</name>
          <description>The page, from 1; 0 if the source has no pages.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>section</name>
          <description>The heading of the enclosing section.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>zone</name>
          <description>One of title, abstract, body and caption.</description>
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
      <name>org.measeval.type.DocumentInfo</name>
      <description>What a reader knows about the whole document. There is at most one.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>path</name>
          <description>The name of the input, as results report it.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>doi</name>
          <description>The paper's DOI.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>title</name>
          <description>The paper's title.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>markup</name>
          <description>latex or plain, if the reader knows.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.measeval.type.DocumentWarning</name>
      <description>Something that was left out or could not be read.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>message</name>
          <description>What happened, for the user.</description>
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
      <name>org.measeval.type.StageRun</name>
      <description>Records that a stage ran, so that "found nothing" differs from "never ran".</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>stage</name>
          <description>The simple name of the annotator.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
