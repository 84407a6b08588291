package dev.kickturn.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.kickturn.bindings.internal.Fault;
import dev.kickturn.bindings.internal.JsonType;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;

/** The types that parameters want as JSON. Each has one class in every package that asks for it. */
final class JsonTypes {
  private static final String PREFIX = "KickturnJson_";

  private final ProcessingEnvironment environment;
  private final Report report;
  private final Map<String, ClassName> names = new HashMap<>();
  private final Map<ClassName, JsonType> types = new LinkedHashMap<>();

  JsonTypes(ProcessingEnvironment environment, Report report) {
    this.environment = environment;
    this.report = report;
  }

  Map<ClassName, JsonType> all() {
    return types;
  }

  /** Empty, with the reason reported, if the parameter's type cannot be JSON. */
  Optional<Argument> argument(ExecutableElement executable, VariableElement parameter) {
    TypeElement asker = Declarations.owner(executable);
    List<Fault> faults = new ArrayList<>();
    Optional<JsonType> read =
        JsonType.read(
            (DeclaredType) parameter.asType(), asker, parameter, environment, faults::add);
    faults.forEach(it -> report.add(Message.BAD_JSON_TYPE, Origin.of(it.place()), it.text()));
    if (read.isEmpty() && faults.isEmpty()) {
      report.unresolved(executable);
    }
    String home = ClassName.get(asker).packageName();
    return read.map(
            type ->
                names.computeIfAbsent(home + " " + parameter.asType(), first -> add(home, type)))
        .map(name -> new Argument.Json(new TypeRef(name, true)));
  }

  private ClassName add(String home, JsonType type) {
    ClassName name = ClassName.get(home, PREFIX + type.shortName());
    for (int number = 2; types.containsKey(name); number++) {
      name = ClassName.get(home, PREFIX + type.shortName() + "_" + number);
    }
    types.put(name, type);
    return name;
  }
}
