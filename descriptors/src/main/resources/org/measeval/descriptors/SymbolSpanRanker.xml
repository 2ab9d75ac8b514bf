<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.measeval.engines.symbol.SymbolSpanRanker</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>MeasEval Symbol Span Ranker</name>
        <description>Ranks the spans that could be a symbol or a description, and keeps the best of each window for the SymbolRelationLinker. Sentences that hold no symbol never reach the model.</description>
        <version>0.1.0</version>
        <vendor>MeasEval for UIMA</vendor>
        <copyright>Apache License, Version 2.0</copyright>
        <configurationParameters>
            <configurationParameter>
                <name>executionProvider</name>
                <description>The ONNX Runtime execution provider, such as cpu, cuda or coreml.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>language</name>
                <description>Use this language instead of the document's. Text that is not English is skipped.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>modelLocation</name>
                <description>The model bundle: a folder or a classpath: location. The default is the English bundle.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>modelThreads</name>
                <description>The threads within the model; 0 means one for each core. Results do not depend on it.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>sentenceType</name>
                <description>The full name of the annotation type that marks sentences.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>stripMarkup</name>
                <description>Hide the LaTeX commands in prose from the model. Offsets index the source either way.</description>
                <type>Boolean</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>topK</name>
                <description>How many candidates to keep in each window, from 2 to 1000.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
            <nameValuePair>
                <name>topK</name>
                <value>
                    <integer>50</integer>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>stripMarkup</name>
                <value>
                    <boolean>true</boolean>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>executionProvider</name>
                <value>
                    <string>cpu</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>modelThreads</name>
                <value>
                    <integer>0</integer>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>sentenceType</name>
                <value>
                    <string>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</string>
                </value>
            </nameValuePair>
        </configurationParameterSettings>
        <typeSystemDescription>
            <imports>
                <import location="TypeSystem.xml"/>
            </imports>
        </typeSystemDescription>
        <capabilities>
            <capability>
                <inputs>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
                    <type>org.measeval.type.MathRegion</type>
                    <type>org.measeval.type.SkippedRegion</type>
                </inputs>
                <outputs>
                    <type>org.measeval.type.SpanCandidate</type>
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
