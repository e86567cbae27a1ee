import java.io.File;
import java.io.FileInputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/** Prints each use of what an API lacks: ApiCheck SIGNATURE LIBRARIES FOLDER... */
final class ApiCheck {
  public static void main(String[] arguments) throws Exception {
    PrintWriterLogger logger = new PrintWriterLogger(System.out);
    ClassListBuilder known = new ClassListBuilder(logger);
    List<String> folders = Arrays.asList(arguments).subList(2, arguments.length);
    for (String path :
        (arguments[1] + File.pathSeparator + folders.get(0)).split(File.pathSeparator)) {
      known.process(new File(path));
    }
    SignatureChecker checker =
        new SignatureChecker(new FileInputStream(arguments[0]), known.getPackages(), logger);
    checker.setSourcePath(Collections.emptyList());
    for (String folder : folders) {
      checker.process(new File(folder));
    }
  }
}
