<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter and bug patterns to Error Prone. This holds the rest. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="SuppressionSingleFilter">
    <property name="files" value="[/\\]generated-sources[/\\]"/>
    <property name="checks" value=".*"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="files" value="[/\\]src[/\\]test[/\\]"/>
    <property name="checks" value="JavadocPackage|MissingJavadocType|HideUtilityClassConstructor"/>
  </module>

  <module name="FileLength">
    <property name="max" value="300"/>
  </module>
  <module name="JavadocPackage"/>

  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <module name="MissingJavadocType"/>
    <module name="InvalidJavadocPosition"/>
    <module name="NonEmptyAtclauseDescription"/>
    <module name="TodoComment">
      <property name="format" value="\b(TODO|FIXME)\b"/>
    </module>

    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="PackageName"/>
    <module name="ParameterName"/>
    <module name="TypeName"/>

    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="OneTopLevelClass"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="MethodLength">
      <property name="max" value="80"/>
    </module>
  </module>
</module>
