/** Give it to the site builder, which calls it. */
declare function plugin(...fromTheBuilder: any[]): any;
export = plugin;
