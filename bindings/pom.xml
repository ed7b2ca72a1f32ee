<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fovea</groupId>
    <artifactId>fovea-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>fovea-native</artifactId>
  <name>fovea-native</name>
  <description>The optional C kernels and their bindings.</description>

  <properties>
    <maven.compiler.release/>
    <maven.compiler.source>21</maven.compiler.source>
    <maven.compiler.target>21</maven.compiler.target>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fovea</groupId>
      <artifactId>fovea-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/generated/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!--
        java.lang.foreign is a preview in 21 and final from 22. A later javac compiles the bindings for 21 as they are.
        21's own needs previews enabled, and marks the classes so that only it could run them; that mark is cleared.
      -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>ask-jdk-version</id>
            <phase>initialize</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>javac</executable>
              <commandlineArgs>--version</commandlineArgs>
              <outputFile>${project.build.directory}/javac-version.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>choose-preview</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target>
                <condition property="fovea.preview" value="true" else="false">
                  <resourcecontains resource="${project.build.directory}/javac-version.txt" substring="javac 21"/>
                </condition>
                <condition property="fovea.javadoc.release" value="21" else="22">
                  <istrue value="${fovea.preview}"/>
                </condition>
                <condition property="fovea.javadoc.flags" value="--enable-preview">
                  <istrue value="${fovea.preview}"/>
                </condition>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>compile-c</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <exec executable="sh" failonerror="true" osfamily="unix">
                  <arg file="${project.basedir}/../native/build"/>
                  <arg file="${project.build.outputDirectory}/dev/fovea/natives/lib"/>
                </exec>
                <condition property="fovea.c.note" value="" else="The C kernels were left out: they need a Unix shell.">
                  <os family="unix"/>
                </condition>
                <echo level="info" message="${fovea.c.note}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>clear-preview-mark</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- After the magic, the minor version FFFF becomes two copies of the major version's zero byte. -->
                <replaceregexp encoding="ISO-8859-1" match="\A(\xCA\xFE\xBA\xBE)\xFF\xFF(\x00)" replace="\1\2\2\2">
                  <fileset dir="${project.build.outputDirectory}" includes="**/*.class"/>
                </replaceregexp>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <enablePreview>${fovea.preview}</enablePreview>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
