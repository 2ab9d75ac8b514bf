<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.measeval.engines.measurement.MeasurementSymbolLinker</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>MeasEval Measurement Symbol Linker</name>
        <description>Joins a quantity to the symbol that it is the value of, as in "ρ = 2.7 g/cm³", by a HasSymbol relation. A wrong join is worse than none, so the symbol must have one known meaning there.</description>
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
                    <type>org.measeval.type.Quantity</type>
                    <type>org.measeval.type.Symbol</type>
                    <type>org.measeval.type.SymbolRelation</type>
                    <type>org.measeval.type.MathRegion</type>
                </inputs>
                <outputs>
                    <type>org.measeval.type.MeasurementRelation</type>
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
