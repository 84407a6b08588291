package dev.kickturn.processor.internal.render;

import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.kickturn.Tick;
import dev.kickturn.bindings.internal.Declaration;
import dev.kickturn.internal.Handlers;
import dev.kickturn.internal.Pops;
import dev.kickturn.internal.link.Entry;
import dev.kickturn.internal.link.Link;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.Replacement;
import dev.kickturn.processor.internal.model.Subscription;

/** The types and calls by which the entry and the binders reach the game. */
final class ApiCalls {
  static final ClassName ENTRY = ClassName.get(Entry.class);

  /** The parameter of the entry's method, which hands it on to each {@code bind} method. */
  static final ParameterSpec GAME = ParameterSpec.builder(Link.class, "game").build();

  /** The parameter of a handler's lambda. */
  static final String EVENT = "event";

  /** The parameter of a {@code catch} clause. */
  static final String THROWN = "thrown";

  private static final ClassName HANDLERS = ClassName.get(Handlers.class);

  private ApiCalls() {}

  /** The method of {@link #ENTRY}, without its body. */
  static MethodSpec.Builder start() {
    return MethodSpec.methodBuilder("start")
        .addAnnotation(Override.class)
        .addModifiers(PUBLIC)
        .addParameter(GAME);
  }

  /** What a parameter gets that asks for a declaration. A binding has no state of its own. */
  static CodeBlock binding(ClassName declared) {
    return CodeBlock.of("new $T($N)", Declaration.bindingOf(declared), GAME);
  }

  static CodeBlock revealLines() {
    return CodeBlock.of("$T.revealLines($N)", HANDLERS, GAME);
  }

  /** Says what the host's reports call the handlers that are registered next. */
  static CodeBlock name(String name) {
    return CodeBlock.of("$T.name($N, $S)", HANDLERS, GAME, name);
  }

  /** Registers a handler, as a lambda with this body. */
  static CodeBlock registration(Handler handler, CodeBlock body, Variables variables) {
    CodeBlock runnable = CodeBlock.of("() -> $L", body);
    CodeBlock listener = CodeBlock.of("$N -> $L", EVENT, body);
    return switch (handler.kind()) {
      case LOAD -> CodeBlock.of("$T.onLoad($N, $L)", HANDLERS, GAME, runnable);
      case UNLOAD -> CodeBlock.of("$T.onUnload($N, $L)", HANDLERS, GAME, runnable);
      case TICK -> CodeBlock.of("$T.onTick($N, $L)", HANDLERS, GAME, listener);
      case KEY ->
          CodeBlock.of(
              "$T.onKey($N, $S, $S, $L)",
              HANDLERS,
              GAME,
              handler.detail(Handler.ACTION),
              handler.detail(Handler.COMBO),
              runnable);
      case EVERY ->
          CodeBlock.of(
              "$T.every($N, $L, $L)",
              HANDLERS,
              GAME,
              Double.parseDouble(handler.detail(Handler.SECONDS)),
              runnable);
      case COMMAND ->
          CodeBlock.of(
              "$T.onCommand($N, $S, $S, $L)",
              HANDLERS,
              GAME,
              handler.detail(Handler.COMMAND),
              handler.value("help").value(),
              listener);
      case EVENT, HOOK -> {
        Subscription subscription = handler.subscription().orElseThrow();
        String capability = variables.get(subscription.capability().type().name());
        yield CodeBlock.of(
            "$N.$N($L)",
            capability,
            subscription.method(),
            subscription.returnsUnit() ? returningUnit(body) : listener);
      }
    };
  }

  private static CodeBlock returningUnit(CodeBlock body) {
    return CodeBlock.of(
        "$N -> {\n$>$L;\nreturn $T.INSTANCE;\n$<}", EVENT, body, ClassName.get("kotlin", "Unit"));
  }

  /** What a handler gets when it asks for its event as this type. */
  static CodeBlock event(ClassName type) {
    return type.equals(ClassName.get(Tick.class))
        ? CodeBlock.of("$T.tick($N)", HANDLERS, EVENT)
        : CodeBlock.of("$N", EVENT);
  }

  static CodeBlock replace(Replacement replacement) {
    return CodeBlock.of(
        "$T.replace($N, $S, $S, $S, $L)",
        HANDLERS,
        GAME,
        replacement.gameTrick(),
        replacement.clip().value(),
        Pops.gameName(replacement.pop()),
        replacement.speed().value());
  }

  /** The statement, in a block that lets its checked exceptions pass through unchanged. */
  static CodeBlock rethrowing(CodeBlock statement) {
    return CodeBlock.builder()
        .beginControlFlow("try")
        .addStatement(statement)
        .nextControlFlow("catch ($T $N)", Throwable.class, THROWN)
        .addStatement("throw $T.rethrow($N)", HANDLERS, THROWN)
        .endControlFlow()
        .build();
  }
}
