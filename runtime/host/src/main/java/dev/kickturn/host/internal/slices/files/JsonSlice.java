package dev.kickturn.host.internal.slices.files;

import com.google.auto.service.AutoService;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.JsonValues;
import dev.kickturn.host.internal.world.Slice;

/** JSON text. */
@AutoService(Slice.class)
public final class JsonSlice implements Slice {
  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    functions.define(
        "json.encode",
        it ->
            JsonValues.encode(
                it.at(0).given().map(JsonValues::plain).orElse(null), it.at(1).flag()));
    functions.define("json.decode", it -> JsonValues.decode(it.at(0).text()));
  }
}
