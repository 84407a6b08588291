package dev.kickturn.testing;

import dev.kickturn.host.PluginSource;
import java.util.Objects;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/** One {@link Playtest} for each test, shared with its before and after methods. */
final class PlaytestExtension
    implements ParameterResolver, TestExecutionExceptionHandler, AfterEachCallback {
  private static final String FAIL_IF_SLOW = "kickturn.failIfSlow";
  private static final Namespace NAMESPACE = Namespace.create(PlaytestExtension.class);

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Playtest.class;
  }

  @Override
  public Playtest resolveParameter(ParameterContext parameter, ExtensionContext context) {
    if (context.getTestMethod().isEmpty()) {
      throw new ParameterResolutionException(
          "Each test has its own Playtest, so ask for it in the test or in a @BeforeEach method.");
    }
    ExtensionContext.Store store = context.getStore(NAMESPACE);
    if (store.get(Playtest.class) == null) {
      String engine = context.getConfigurationParameter(PluginUnderTest.ENGINE).orElse("jvm");
      PluginSource plugin =
          PluginUnderTest.find(context.getRequiredTestClass().getClassLoader(), engine);
      store.put(Playtest.class, new Playtest(plugin));
    }
    return Objects.requireNonNull(store.get(Playtest.class, Playtest.class));
  }

  /** A failure of the author's own assertion gets the timeline too. */
  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable failure)
      throws Throwable {
    Playtest playtest = context.getStore(NAMESPACE).get(Playtest.class, Playtest.class);
    if (playtest != null && !String.valueOf(failure.getMessage()).contains(History.HEADING)) {
      failure.addSuppressed(new WhatHappened(playtest.timeline()));
    }
    throw failure;
  }

  @Override
  public void afterEach(ExtensionContext context) {
    Playtest playtest = context.getStore(NAMESPACE).remove(Playtest.class, Playtest.class);
    if (playtest != null) {
      playtest.finish();
      playtest.checkTimes(
          context.getConfigurationParameter(FAIL_IF_SLOW, Boolean::parseBoolean).orElse(false));
    }
  }

  private static final class WhatHappened extends Exception {
    WhatHappened(String timeline) {
      super(History.HEADING + timeline, null, false, false);
    }
  }
}
