<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.measeval.engines.text.StructureAnnotator</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>Structure Annotator</name>
        <description>Marks paragraphs, formulas, and the text that is not prose, such as comments, citations, tables and reference lists. It keeps what a reader or a host has marked, and adds paragraphs only to a text that has none.</description>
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
                <name>markup</name>
                <description>The markup of the text: auto, latex or plain. A percent sign starts a comment only in LaTeX, while formulas are found in any text.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
            <nameValuePair>
                <name>markup</name>
                <value>
                    <string>auto</string>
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
                <inputs/>
                <outputs>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph</type>
                    <type>org.measeval.type.MathRegion</type>
                    <type>org.measeval.type.SkippedRegion</type>
                    <type>org.measeval.type.DocumentWarning</type>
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
