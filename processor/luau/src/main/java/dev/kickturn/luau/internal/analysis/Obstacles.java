package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.analysis.classes.Availability;
import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.PrimitiveNames;
import dev.kickturn.luau.internal.ir.SourceLines;
import dev.kickturn.luau.internal.ir.Support;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.dependency.DependencyInfo;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.ValueType;

/**
 * Reports what a plugin reaches and the game cannot run, at the line of the author's that leads
 * there.
 */
public final class Obstacles {
  private static final int MOST_SHOWN = 20;
  private static final int LONGEST_CHAIN = 12;

  private final Analysis analysis;
  private final DependencyInfo dependencies;

  /** One message for each line of the author's, since a missing class brings missing methods. */
  private final Map<Place, String> messages =
      new TreeMap<>(Comparator.comparing(Place::file).thenComparing(Place::line));

  /** Such as a missing superclass. Shown only if no line is to blame, whose message says more. */
  private final Set<String> generalMessages = new TreeSet<>();

  private record Place(String file, int line) {}

  /** A method, the line in it that leads on, and the frame that this line calls. */
  private record Frame(MethodReference method, @Nullable TextLocation at, @Nullable Frame callee) {}

  public Obstacles(Analysis analysis, DependencyInfo dependencies) {
    this.analysis = analysis;
    this.dependencies = dependencies;
  }

  void refuseIfAny(List<Problem> problems) {
    problems.forEach(this::addProblem);
    dependencies.getReachableMethods().stream()
        .filter(this::isUnwrittenNative)
        .sorted(Comparator.comparing(MethodReference::toString))
        .forEach(method -> add(subject(method), show(method), new Frame(method, null, null)));
    for (UnansweredCalls.Call call : new UnansweredCalls(analysis, dependencies).find()) {
      add(subject(call.method()), show(call.method()), new Frame(call.caller(), call.at(), null));
    }
    Collection<String> all = messages.isEmpty() ? generalMessages : messages.values();
    if (!all.isEmpty()) {
      int more = all.size() - MOST_SHOWN;
      throw new ExportException(
          all.stream().limit(MOST_SHOWN).collect(Collectors.joining("\n"))
              + (more > 0 ? "\n... and " + more + " more." : ""));
    }
  }

  private boolean isUnwrittenNative(MethodReference reference) {
    if (!analysis.isUsed(reference)) {
      return false;
    }
    MethodReader method = dependencies.getClassSource().resolve(reference);
    return method != null
        && method.hasModifier(ElementModifier.NATIVE)
        && Support.template(method).isEmpty();
  }

  private void addProblem(Problem problem) {
    Object[] parameters = problem.getParams();
    Object missing = parameters.length == 0 ? null : parameters[parameters.length - 1];
    CallLocation location = problem.getLocation();
    Frame frame =
        location == null || location.getMethod() == null
            ? null
            : new Frame(location.getMethod(), location.getSourceLocation(), null);
    if (missing instanceof MethodReference method) {
      add(subject(method), show(method), frame);
    } else if (missing instanceof FieldReference field) {
      add(field.toString(), field.toString(), frame);
    } else if (missing != null && frame != null) {
      add(missing.toString(), missing.toString(), frame);
    } else {
      DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
      problem.render(text);
      String advice = Availability.advice(String.valueOf(missing)).map(" "::concat).orElse("");
      generalMessages.add("[NotInTheGame] " + text.getText() + "." + advice);
    }
  }

  private void add(String subject, String shown, @Nullable Frame origin) {
    List<Frame> chain = origin == null ? List.of() : chainTo(origin);
    Frame authors = null;
    List<String> subjects = new ArrayList<>();
    for (Frame frame : chain) {
      if (isAuthorsLine(frame)) {
        authors = frame;
        subjects.clear();
      } else {
        subjects.add(subject(frame.method()));
      }
    }
    subjects.add(subject);
    // The call that the author wrote says most about what they wanted.
    String advice =
        subjects.stream()
            .flatMap(name -> Availability.advice(name).stream())
            .findFirst()
            .orElseGet(() -> fallbackAdvice(subject));
    TextLocation at = authors == null ? null : authors.at();
    String place = at == null ? "" : SourceLines.of(at);
    messages.putIfAbsent(
        at == null ? new Place("~" + shown, 0) : new Place(at.getFileName(), at.getLine()),
        place + "[NotInTheGame] " + shown + " cannot run in the game. " + advice + render(chain));
  }

  private static String fallbackAdvice(String subject) {
    return subject.matches("(javax?|jdk|sun|org\\.teavm|kotlin)\\..*")
        ? "It is not in the class library of exported plugins; docs/java-in-the-game.md says what is."
        : "It is native, or missing from the plugin and its compile and runtime dependencies.";
  }

  /** The shortest way from the author's code, and on from there to a handler; outermost first. */
  private List<Frame> chainTo(Frame origin) {
    Frame nearest = nearestAuthorsCaller(origin);
    Set<MethodReference> seen = new HashSet<>();
    while (isAuthorsLine(nearest) && seen.add(nearest.method())) {
      List<Frame> callers = callersOf(nearest).stream().filter(this::isAuthorsLine).toList();
      if (callers.isEmpty()
          || isGenerated(callers.get(0))
          || seen.contains(callers.get(0).method())) {
        break;
      }
      nearest = callers.get(0);
    }
    List<Frame> chain = new ArrayList<>();
    for (Frame frame = nearest; frame != null; frame = frame.callee()) {
      chain.add(frame);
    }
    return chain;
  }

  private Frame nearestAuthorsCaller(Frame origin) {
    Deque<Frame> queue = new ArrayDeque<>(List.of(origin));
    Set<MethodReference> seen = new HashSet<>();
    while (!queue.isEmpty()) {
      Frame frame = queue.remove();
      if (isAuthorsLine(frame)) {
        return frame;
      }
      if (seen.add(frame.method())) {
        queue.addAll(callersOf(frame));
      }
    }
    return origin;
  }

  private List<Frame> callersOf(Frame callee) {
    CallGraphNode node = dependencies.getCallGraph().getNode(callee.method());
    List<Frame> callers = new ArrayList<>();
    for (CallSite site : node == null ? List.<CallSite>of() : node.getCallerCallSites()) {
      for (CallGraphNode caller : site.getCallers()) {
        TextLocation at = site.getLocations(caller).stream().findFirst().orElse(null);
        callers.add(new Frame(caller.getMethod(), at, callee));
      }
    }
    if (callers.isEmpty() && callee.method().getDescriptor().equals(Analysis.INITIALISER)) {
      // No call leads to an initialiser. The use of any of its class's methods may set it off.
      dependencies.getReachableMethods().stream()
          .filter(it -> it.getClassName().equals(callee.method().getClassName()))
          .filter(it -> !it.equals(callee.method()))
          .forEach(it -> callers.add(new Frame(it, null, callee)));
    }
    callers.sort(Comparator.comparing(frame -> frame.method().toString()));
    return callers;
  }

  private boolean isAuthorsLine(Frame frame) {
    return analysis.isOwn(frame.method().getClassName())
        && frame.at() != null
        && frame.at().getFileName() != null;
  }

  private boolean isGenerated(Frame frame) {
    return analysis.originOf(frame.method().getClassName()) == Origin.GENERATED;
  }

  /** As a stack trace: innermost first. */
  private String render(List<Frame> chain) {
    StringBuilder text = new StringBuilder();
    for (int i = chain.size() - 1; i >= 0; i--) {
      Frame frame = chain.get(i);
      TextLocation at = frame.at();
      if (isAuthorsLine(frame) && at != null) {
        String file = at.getFileName().substring(at.getFileName().lastIndexOf('/') + 1);
        text.append("\n    from %s(%s:%s)".formatted(subject(frame.method()), file, at.getLine()));
      } else if (i < LONGEST_CHAIN && !frame.method().getClassName().contains("$lambda$")) {
        text.append("\n    from ").append(subject(frame.method()));
      }
    }
    return text.toString();
  }

  private static String subject(MethodReference method) {
    return method.getClassName() + "." + method.getName().replaceFirst(";.*", "");
  }

  private static String show(MethodReference method) {
    boolean constructs =
        method.getName().equals("<init>") || subject(method).equals("java.lang.String.create");
    return (constructs ? "new " + method.getClassName() : subject(method))
        + Arrays.stream(method.getParameterTypes())
            .map(Obstacles::show)
            .collect(Collectors.joining(", ", "(", ")"));
  }

  private static String show(ValueType type) {
    if (type instanceof ValueType.Array array) {
      return show(array.getItemType()) + "[]";
    }
    return type instanceof ValueType.Object object
        ? object.getClassName().replaceFirst(".*\\.", "")
        : PrimitiveNames.of(type);
  }
}
