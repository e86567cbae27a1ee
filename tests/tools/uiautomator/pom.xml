<?xml version="1.0" encoding="UTF-8"?>
<!-- What the tests of the generated Java take from Maven Central. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>vsac</groupId>
  <artifactId>uiautomator-tools</artifactId>
  <version>1</version>
  <dependencies>
    <!-- The android.* classes of Android 8.0, which is API 26. -->
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <version>8.0.0_r4-robolectric-r1</version>
    </dependency>
    <!-- D8, which turns classes into Android's dex. -->
    <dependency>
      <groupId>com.android.tools</groupId>
      <artifactId>r8</artifactId>
      <version>9.5.29</version>
    </dependency>
    <!-- The public API of Android 8.0, java.* included, and the tool that holds classes to it. -->
    <dependency>
      <groupId>net.sf.androidscents.signature</groupId>
      <artifactId>android-api-level-26</artifactId>
      <version>8.0.0_r2</version>
      <type>signature</type>
    </dependency>
    <dependency>
      <groupId>org.codehaus.mojo</groupId>
      <artifactId>animal-sniffer</artifactId>
      <version>1.24</version>
    </dependency>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.8.9</version>
    </dependency>
    <dependency>
      <groupId>com.google.googlejavaformat</groupId>
      <artifactId>google-java-format</artifactId>
      <version>1.24.0</version>
      <classifier>all-deps</classifier>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
