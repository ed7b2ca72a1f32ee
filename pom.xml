<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.fovea</groupId>
  <artifactId>fovea-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>Fovea</name>
  <description>Learns objects from a few photos and finds them in cluttered scenes, on one CPU core.</description>
  <url>${fovea.home}</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The Fovea authors</name>
    </developer>
  </developers>

  <scm child.scm.connection.inherit.append.path="false" child.scm.url.inherit.append.path="false">
    <connection>scm:git:${fovea.home}.git</connection>
    <url>${fovea.home}</url>
  </scm>

  <modules>
    <module>java/core</module>
    <module>bindings</module>
    <module>java/io</module>
    <module>datasets</module>
    <module>java/cli</module>
    <module>java/spark</module>
    <module>bench</module>
    <module>tests</module>
  </modules>

  <properties>
    <!-- A reserved name, since the project has no public home yet. Set it before publishing. -->
    <fovea.home>https://fovea.example/fovea</fovea.home>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2027-01-04T00:00:00Z</project.build.outputTimestamp>
    <maven.compiler.release>21</maven.compiler.release>
    <toolchain.jdk.version>[21,)</toolchain.jdk.version>
    <fovea.descriptor.phase>compile</fovea.descriptor.phase>
    <fovea.jvm.flags>--add-modules jdk.incubator.vector --enable-native-access=ALL-UNNAMED</fovea.jvm.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <!-- These would name the JDK that runs Maven, which is not the one that compiles. -->
              <manifest>
                <addDefaultEntries>false</addDefaultEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>${fovea.jvm.flags}</argLine>
            <useModulePath>false</useModulePath>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <environmentVariables>
              <!-- In the C locale, Java cannot name a file with an accent. -->
              <LC_ALL>C.UTF-8</LC_ALL>
            </environmentVariables>
            <systemPropertyVariables>
              <fovea.root>${maven.multiModuleProjectDirectory}</fovea.root>
              <fovea.version>${project.version}</fovea.version>
              <java.awt.headless>true</java.awt.headless>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.reporting.onlyFailures = true
                jqwik.database = target/jqwik-database
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <!-- Even for Maven's own JDK, or plug-ins that run a tool would take the one on the PATH. -->
              <useJdk>Never</useJdk>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- The jar plugin parses module-info.class with Maven's own JDK, which may be 17. -->
          <execution>
            <id>module-descriptor</id>
            <phase>${fovea.descriptor.phase}</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>17</release>
              <includes>
                <include>module-info.java</include>
              </includes>
              <implicit>none</implicit>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <staleMillis>-2147483648</staleMillis>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/main/java/**/*.java</include>
              <include>src/test/java/**/*.java</include>
              <include>examples/src/**/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The bindings' descriptor must wait until their classes have lost JDK 21's preview mark. -->
    <profile>
      <id>bindings</id>
      <activation>
        <file>
          <exists>${basedir}/src/generated</exists>
        </file>
      </activation>
      <properties>
        <fovea.descriptor.phase>generate-test-sources</fovea.descriptor.phase>
      </properties>
    </profile>

    <!-- The named modules are the ones that people depend on. -->
    <profile>
      <id>library</id>
      <activation>
        <file>
          <exists>${basedir}/src/main/java/module-info.java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <!-- Only the bindings set these, since they use what 21 calls a preview. -->
              <release>${fovea.javadoc.release}</release>
              <additionalOptions>${fovea.javadoc.flags}</additionalOptions>
              <!-- LibrariesTest checks the comments of the API, and leaves out generated code. -->
              <doclint>none</doclint>
              <sourceFileExcludes>**/generated/*.java</sourceFileExcludes>
              <quiet>true</quiet>
              <notimestamp>true</notimestamp>
              <detectOfflineLinks>false</detectOfflineLinks>
              <bottom>Fovea is under the Apache License 2.0.</bottom>
              <archive>
                <manifest>
                  <addDefaultEntries>false</addDefaultEntries>
                </manifest>
              </archive>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Formatting, Checkstyle, Error Prone and NullAway, with warnings as errors. Needs JDK 25. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <configuration>
              <configLocation>${maven.multiModuleProjectDirectory}/.ci/checkstyle.xml</configLocation>
              <sourceDirectories>src/main/java,src/test/java</sourceDirectories>
              <excludes>**/module-info.java</excludes>
            </configuration>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <fork>true</fork>
                  <compilerArgs combine.children="append">
                    <arg>-Werror</arg>
                    <arg>-Xlint:all,-incubating,-processing,-restricted,-requires-automatic,-path,-options</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.fovea -XepOpt:NullAway:JSpecifyMode=true -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine,org.openjdk.jmh.annotations.Param -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup ${fovea.unwanted.checks}</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.file=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.main=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.model=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.parser=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.processing=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.tree=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED</arg>
                    <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED</arg>
                    <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.comp=ALL-UNNAMED</arg>
                  </compilerArgs>
                  <annotationProcessorPaths combine.children="append">
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.50.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
      <properties>
        <!-- Kernels pass flat arrays in records, index tables by enum, avoid branches, and leave most expressions unbracketed. -->
        <fovea.unwanted.checks>-Xep:ArrayRecordComponent:OFF -Xep:BadImport:OFF -Xep:EnumOrdinal:OFF -Xep:OperatorPrecedence:OFF -Xep:ShortCircuitBoolean:OFF -Xep:StringSplitter:OFF</fovea.unwanted.checks>
      </properties>
    </profile>
  </profiles>
</project>
