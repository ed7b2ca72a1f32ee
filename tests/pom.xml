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

  <artifactId>fovea-tests</artifactId>
  <name>fovea-tests</name>
  <description>Tests that need several modules.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fovea</groupId>
      <artifactId>fovea-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.22.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>packaged</excludedGroups>
            </configuration>
          </execution>
          <!-- Tests of the jars and the archive, which exist only once every module is packaged. -->
          <execution>
            <id>packaged</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>packaged</groups>
            </configuration>
          </execution>
          <!-- Each run caps the Vector API's width and the C kernels' instruction set together. -->
          <execution>
            <id>parity-128</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>parity</groups>
              <argLine>${fovea.jvm.flags} -XX:MaxVectorSize=16 -Dfovea.native.isa=baseline</argLine>
              <reportNameSuffix>128</reportNameSuffix>
            </configuration>
          </execution>
          <execution>
            <id>parity-256</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>parity</groups>
              <argLine>${fovea.jvm.flags} -XX:MaxVectorSize=32 -Dfovea.native.isa=avx2</argLine>
              <reportNameSuffix>256</reportNameSuffix>
            </configuration>
          </execution>
          <execution>
            <id>parity-512</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>parity</groups>
              <argLine>${fovea.jvm.flags} -XX:MaxVectorSize=64 -Dfovea.native.isa=avx512</argLine>
              <reportNameSuffix>512</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
