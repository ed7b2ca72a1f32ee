<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fovea</groupId>
    <artifactId>fovea-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>fovea-spark</artifactId>
  <name>fovea-spark</name>
  <description>Finds objects in a Spark column of images.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fovea</groupId>
      <artifactId>fovea-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.fovea</groupId>
      <artifactId>fovea-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- What spark-submit would set up. -->
          <argLine>
            ${fovea.jvm.flags}
            --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.lang.invoke=ALL-UNNAMED
            --add-opens=java.base/java.net=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED
            --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
            --add-opens=java.base/jdk.internal.ref=ALL-UNNAMED
          </argLine>
          <environmentVariables>
            <SPARK_HOME>${project.build.directory}/spark-home</SPARK_HOME>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            <SPARK_SCALA_VERSION>2.13</SPARK_SCALA_VERSION>
          </environmentVariables>
          <excludedEnvironmentVariables>JAVA_HOME</excludedEnvironmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
