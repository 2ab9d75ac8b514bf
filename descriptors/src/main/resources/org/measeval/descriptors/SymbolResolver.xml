<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.measeval.engines.symbol.SymbolResolver</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>MeasEval Symbol Resolver</name>
        <description>Groups the mentions of each defined symbol by meaning, through the whole document, and links those in other paragraphs to the definition. Papers reuse letters, so where meanings compete it links only within a section. A symbol that gets no meaning keeps the groupId 0.</description>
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
        </configurationParameters>
        <configurationParameterSettings/>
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
                    <type>org.measeval.type.Symbol</type>
                    <type>org.measeval.type.SymbolDescription</type>
                    <type>org.measeval.type.SymbolRelation</type>
                </inputs>
                <outputs>
                    <type>org.measeval.type.Symbol</type>
                    <type>org.measeval.type.SymbolRelation</type>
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
