<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>dist</id>
  <fileSets>
    <fileSet>
      <directory>src/main/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/main/dist</directory>
      <outputDirectory/>
      <excludes>
        <exclude>bin/**</exclude>
      </excludes>
      <fileMode>0644</fileMode>
    </fileSet>
    <fileSet>
      <directory>../..</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
      </includes>
      <fileMode>0644</fileMode>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <fileMode>0644</fileMode>
    </dependencySet>
  </dependencySets>
</assembly>
