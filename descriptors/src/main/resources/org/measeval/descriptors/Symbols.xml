<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>false</primitive>
    <delegateAnalysisEngineSpecifiers>
        <delegateAnalysisEngine key="StructureAnnotator">
            <import location="StructureAnnotator.xml"/>
        </delegateAnalysisEngine>
        <delegateAnalysisEngine key="SentenceSplitter">
            <import location="SentenceSplitter.xml"/>
        </delegateAnalysisEngine>
        <delegateAnalysisEngine key="SymbolSpanRanker">
            <import location="SymbolSpanRanker.xml"/>
        </delegateAnalysisEngine>
        <delegateAnalysisEngine key="SymbolRelationLinker">
            <import location="SymbolRelationLinker.xml"/>
        </delegateAnalysisEngine>
        <delegateAnalysisEngine key="SymbolResolver">
            <import location="SymbolResolver.xml"/>
        </delegateAnalysisEngine>
    </delegateAnalysisEngineSpecifiers>
    <analysisEngineMetaData>
        <name>MeasEval Symbols</name>
        <description>Links mathematical symbols to their descriptions.</description>
        <version>0.1.0</version>
        <vendor>MeasEval for UIMA</vendor>
        <copyright>Apache License, Version 2.0</copyright>
        <configurationParameters>
            <configurationParameter>
                <name>executionProvider</name>
                <description>The ONNX Runtime execution provider, such as cpu, cuda or coreml.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>SymbolSpanRanker/executionProvider</parameter>
                    <parameter>SymbolRelationLinker/executionProvider</parameter>
                </overrides>
            </configurationParameter>
            <configurationParameter>
                <name>keepCandidates</name>
                <description>Leave the candidates in the CAS. Their vectors make it several times as large.</description>
                <type>Boolean</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>SymbolRelationLinker/keepCandidates</parameter>
                </overrides>
            </configurationParameter>
            <configurationParameter>
                <name>language</name>
                <description>Use this language instead of the document's. Text that is not English is skipped.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>StructureAnnotator/language</parameter>
                    <parameter>SentenceSplitter/language</parameter>
                    <parameter>SymbolSpanRanker/language</parameter>
                    <parameter>SymbolRelationLinker/language</parameter>
                    <parameter>SymbolResolver/language</parameter>
                </overrides>
            </configurationParameter>
            <configurationParameter>
                <name>markup</name>
                <description>The markup of the text: auto, latex or plain. A percent sign starts a comment only in LaTeX, while formulas are found in any text.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>StructureAnnotator/markup</parameter>
                </overrides>
            </configurationParameter>
            <configurationParameter>
                <name>modelThreads</name>
                <description>The threads within the model; 0 means one for each core. Results do not depend on it.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>SymbolSpanRanker/modelThreads</parameter>
                    <parameter>SymbolRelationLinker/modelThreads</parameter>
                </overrides>
            </configurationParameter>
            <configurationParameter>
                <name>sentenceType</name>
                <description>The full name of the annotation type that marks sentences.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>SentenceSplitter/sentenceType</parameter>
                    <parameter>SymbolSpanRanker/sentenceType</parameter>
                    <parameter>SymbolRelationLinker/sentenceType</parameter>
                </overrides>
            </configurationParameter>
            <configurationParameter>
                <name>stripMarkup</name>
                <description>Hide the LaTeX commands in prose from the model. Offsets index the source either way.</description>
                <type>Boolean</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>SymbolSpanRanker/stripMarkup</parameter>
                </overrides>
            </configurationParameter>
            <configurationParameter>
                <name>symbolModelLocation</name>
                <description>The model bundle: a folder or a classpath: location. The default is the English bundle.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>SymbolSpanRanker/modelLocation</parameter>
                    <parameter>SymbolRelationLinker/modelLocation</parameter>
                </overrides>
            </configurationParameter>
            <configurationParameter>
                <name>topK</name>
                <description>How many candidates to keep in each window, from 2 to 1000.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
                <overrides>
                    <parameter>SymbolSpanRanker/topK</parameter>
                </overrides>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings/>
        <flowConstraints>
            <fixedFlow>
                <node>StructureAnnotator</node>
                <node>SentenceSplitter</node>
                <node>SymbolSpanRanker</node>
                <node>SymbolRelationLinker</node>
                <node>SymbolResolver</node>
            </fixedFlow>
        </flowConstraints>
        <capabilities>
            <capability>
                <inputs/>
                <outputs>
                    <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph</type>
                    <type allAnnotatorFeatures="true">org.measeval.type.MathRegion</type>
                    <type allAnnotatorFeatures="true">org.measeval.type.SkippedRegion</type>
                    <type allAnnotatorFeatures="true">org.measeval.type.DocumentWarning</type>
                    <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
                    <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</type>
                    <type allAnnotatorFeatures="true">org.measeval.type.SpanCandidate</type>
                    <type allAnnotatorFeatures="true">org.measeval.type.Symbol</type>
                    <type allAnnotatorFeatures="true">org.measeval.type.SymbolDescription</type>
                    <type allAnnotatorFeatures="true">org.measeval.type.SymbolRelation</type>
                </outputs>
                <languagesSupported>
                    <language>en</language>
                </languagesSupported>
            </capability>
        </capabilities>
        <operationalProperties>
            <modifiesCas>true</modifiesCas>
            <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
            <outputsNewCASes>false</outputsNewCASes>
        </operationalProperties>
    </analysisEngineMetaData>
</analysisEngineDescription>
