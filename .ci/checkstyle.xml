<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job and bug patterns are Error Prone's. These rules keep code small and plain. -->
<module name="Checker">
  <property name="fileExtensions" value="java"/>
  <module name="FileLength">
    <property name="max" value="700"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="MethodLength">
      <property name="max" value="100"/>
    </module>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="PackageName"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
    <module name="TypeName"/>
    <module name="UnusedLocalVariable"/>
  </module>
</module>
