<?xml version="1.0" encoding="UTF-8"?>
<!-- The libraries that scripts/install-maestro fetches. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>vsac</groupId>
  <artifactId>maestro-launcher</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>dev.mobile</groupId>
      <artifactId>maestro-orchestra</artifactId>
      <version>2.10.0</version>
      <exclusions>
        <!-- Maestro asks for this as a jar, but it is published as a POM. -->
        <exclusion>
          <groupId>org.graalvm.js</groupId>
          <artifactId>js</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.graalvm.js</groupId>
      <artifactId>js</artifactId>
      <version>24.2.0</version>
      <type>pom</type>
    </dependency>
  </dependencies>
</project>
