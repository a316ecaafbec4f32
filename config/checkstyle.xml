<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Spotless owns the layout; these rules are about meaning. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="500"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="CovariantEquals"/>
    <module name="CyclomaticComplexity">
      <property name="max" value="18"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="InvalidJavadocPosition"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodLength"><property name="max" value="70"/></module>
    <module name="MethodName"/>
    <module name="MissingJavadocMethod"><property name="id" value="publicDocs"/></module>
    <module name="MissingJavadocType"><property name="id" value="publicDocs"/></module>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="ParameterName"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
    <module name="TypeName"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="publicDocs"/>
    <property name="files" value="src[\\/]test[\\/]|[\\/]internal[\\/]|fewest[\\/](app|benchmarks)[\\/]"/>
  </module>
</module>
