<?xml version="1.0" encoding="UTF-8"?>
<!-- What scripts/install-android takes from Maven Central. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>vsac</groupId>
  <artifactId>robolectric-phone</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>robolectric</artifactId>
      <version>4.18.1</version>
      <!-- These are not on Maven Central. They are converted from Maestro's APK. -->
      <exclusions>
        <exclusion><groupId>androidx.test</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>androidx.test.espresso</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>androidx.annotation</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <!-- Android 15. -->
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all-instrumented</artifactId>
      <version>15-robolectric-14663667-2-i7</version>
    </dependency>
    <!-- Holds maestro-server.apk, with UI Automator, androidx.test and Maestro's dumper. -->
    <dependency>
      <groupId>dev.mobile</groupId>
      <artifactId>maestro-client</artifactId>
      <version>2.10.0</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>2.4.21</version>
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
  </dependencies>
</project>
