// The census's page.

document.body.append(heatMap(/** @type {typeof pageData & {heat: HeatData}} */ (pageData).heat));
