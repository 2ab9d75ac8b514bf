<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.measeval</groupId>
    <artifactId>measeval-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>measeval-evaluation</artifactId>
  <description>Scorers, training runs and benchmarks.</description>

  <properties>
    <module.name>org.measeval.evaluation</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.measeval</groupId>
      <artifactId>measeval-io</artifactId>
    </dependency>
  </dependencies>
</project>
