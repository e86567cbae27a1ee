<?xml version="1.0" encoding="UTF-8"?>
<!-- What scripts/install-kotlin fetches. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>vsac</groupId>
  <artifactId>kotlin-tools</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-compiler-embeddable</artifactId>
      <version>2.4.21</version>
    </dependency>
  </dependencies>
</project>
