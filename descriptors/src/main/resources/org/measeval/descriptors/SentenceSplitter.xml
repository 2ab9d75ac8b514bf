<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.measeval.engines.text.SentenceSplitter</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>Sentence Splitter</name>
        <description>Splits scientific text into sentences and tokens. It makes no break after an abbreviation, at a wrapped line or inside a formula. A text that has sentences keeps them, and so with tokens.</description>
        <version>0.1.0</version>
        <vendor>MeasEval for UIMA</vendor>
        <copyright>Apache License, Version 2.0</copyright>
        <configurationParameters>
            <configurationParameter>
                <name>language</name>
                <description>Use this language instead of the document's. Text that is not English is skipped.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>sentenceType</name>
                <description>The full name of the annotation type that marks sentences.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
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
                    <type>org.measeval.type.MathRegion</type>
                    <type>org.measeval.type.SkippedRegion</type>
                </inputs>
                <outputs>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</type>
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
